#include "tests/editor/recording.h"

#include <QFileInfo>
#include <QTest>
#include <QtEndian>

#include <complex>
#include <numbers>

namespace triptych::test {
namespace {

constexpr int recordingRate = 48'000;

double amplitudeAt(std::span<const double> samples, double pitch) {
    const std::complex<double> turn = std::polar(1.0, 2 * std::numbers::pi * pitch / recordingRate);
    std::complex<double> sum;
    for (const double sample : samples)
        sum = sum * turn + sample;
    return 2 * std::abs(sum) / static_cast<double>(samples.size());
}

} // namespace

Recording::Recording() {
    recorder_.setStandardOutputFile(folder_.filePath("sound.raw"));
    recorder_.start("parec", {"--device=triptych.monitor", "--raw", "--format=s16le", "--channels=1",
                              "--rate=" + QString::number(recordingRate), "--latency-msec=50"});
    running_ = QTest::qWaitFor([&] { return length() > 0 || recorder_.state() == QProcess::NotRunning; }, 60'000) &&
               length() > 0;
}

Recording::~Recording() {
    recorder_.terminate();
    recorder_.waitForFinished();
    if (const QString folder = qEnvironmentVariable("TRIPTYCH_SCREENSHOTS"); !folder.isEmpty())
        QFile::copy(folder_.filePath("sound.raw"), folder + '/' + QTest::currentTestFunction() + ".raw");
}

qsizetype Recording::length() const {
    return QFileInfo(folder_.filePath("sound.raw")).size() / 2;
}

std::vector<double> Recording::samples(qsizetype from) const {
    QFile file(folder_.filePath("sound.raw"));
    if (!file.open(QIODevice::ReadOnly) || !file.seek(2 * from))
        return {};
    const QByteArray bytes = file.readAll();
    std::vector<double> all;
    for (qsizetype at = 0; at + 1 < bytes.size(); at += 2)
        all.push_back(qFromLittleEndian<qint16>(bytes.constData() + at) / 32768.0);
    return all;
}

double Recording::peak(qsizetype from) const {
    double loudest = 0;
    for (const double sample : samples(from))
        loudest = std::max(loudest, std::abs(sample));
    return loudest;
}

bool Recording::holdsTune(const std::vector<double>& pitches, qsizetype from) const {
    constexpr std::size_t window = recordingRate / 40;
    const std::vector<double> all = samples(from);
    std::size_t heard = 0;
    for (std::size_t at = 0; at + window <= all.size() && heard < pitches.size(); at += window / 2) {
        const auto part = std::span(all).subspan(at, window);
        const double wanted = amplitudeAt(part, pitches[heard]);
        const auto weaker = [&](double other) {
            return other == pitches[heard] || amplitudeAt(part, other) < wanted / 2;
        };
        if (wanted > 0.03 && std::ranges::all_of(pitches, weaker))
            ++heard;
    }
    return heard == pitches.size();
}

} // namespace triptych::test
