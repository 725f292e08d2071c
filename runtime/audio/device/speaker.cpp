#include "runtime/audio/device/speaker.h"

#include <QAudioSink>
#include <QCoreApplication>
#include <QMediaDevices>
#include <QPointer>
#include <QSettings>
#include <QTimer>

namespace triptych {

/// Lives on the audio thread, and keeps the sink's buffer full.
///
/// It pushes, because a sink that pulls does so only in whole periods. With a short buffer, Qt 6.4 then stops just
/// short of what PulseAudio needs before it starts, and nothing is ever heard.
class SinkDriver final : public QObject {
public:
    explicit SinkDriver(Mixer& mixer) : mixer_(mixer), feeding_(new QTimer(this)) {
        feeding_->setTimerType(Qt::PreciseTimer);
        feeding_->setInterval(feedMilliseconds);
        connect(feeding_, &QTimer::timeout, this, &SinkDriver::feed);
    }

    ~SinkDriver() override {
        QCoreApplication::removePostedEvents(this);
        listeners_ = 0;
        closeSink();
    }

    void addListeners(int count) {
        listeners_ += count;
        if (!devices_) {
            devices_ = new QMediaDevices(this);
            connect(devices_, &QMediaDevices::audioOutputsChanged, this, &SinkDriver::followDevice);
        }
        followDevice();
    }

    void configure(OutputSettings settings) {
        settings_ = std::move(settings);
        followDevice();
    }

private:
    static constexpr qsizetype frameBytes = 4;
    static constexpr qint32 bufferMicroseconds = Speaker::bufferMilliseconds * 1000;
    static constexpr int feedMilliseconds = 4;

    [[nodiscard]] QAudioDevice wantedDevice() const {
        QAudioDevice wanted = listeners_ > 0 ? QMediaDevices::defaultAudioOutput() : QAudioDevice();
        for (const QAudioDevice& device : listeners_ > 0 ? QMediaDevices::audioOutputs() : QList<QAudioDevice>())
            wanted = device.id() == settings_.device ? device : wanted;
        return wanted;
    }

    /// Qt 6.4's sink runs the event loop as it is deleted, so any call that is queued for us may happen in here.
    void closeSink() {
        feeding_->stop();
        sink_.reset();
    }

    void followDevice() {
        while (sink_ && wantedDevice() != device_)
            closeSink();
        device_ = wantedDevice();
        if (sink_ || device_.isNull())
            return;
        QAudioFormat format;
        format.setSampleRate(sampleRate);
        format.setChannelCount(2);
        format.setSampleFormat(QAudioFormat::Int16);
        mixer_.discardQueued();
        sink_ = std::make_unique<QAudioSink>(device_, format);
        sink_->setBufferSize(format.bytesForDuration(bufferMicroseconds));
        stream_ = sink_->start();
        unsent_ = {};
        feeding_->start();
    }

    void feed() {
        while (stream_ && sink_->state() != QAudio::StoppedState) {
            if (unsent_.empty()) {
                const auto frames = static_cast<std::size_t>(std::max<qsizetype>(0, sink_->bytesFree()) / frameBytes);
                const std::span samples(block_.data(), std::min(block_.size(), 2 * frames));
                mixer_.render(samples);
                // Squared, as loudness is heard.
                for (std::int16_t& sample : samples)
                    sample = static_cast<std::int16_t>(sample * settings_.volume * settings_.volume);
                unsent_ = {reinterpret_cast<const char*>(samples.data()), samples.size_bytes()};
            }
            const qint64 sent = unsent_.empty() ? 0 : stream_->write(unsent_.data(), std::ssize(unsent_));
            if (sent <= 0)
                return;
            unsent_ = unsent_.subspan(static_cast<std::size_t>(sent));
        }
    }

    Mixer& mixer_;
    OutputSettings settings_;
    QTimer* feeding_;
    QMediaDevices* devices_ = nullptr;
    QAudioDevice device_;
    std::unique_ptr<QAudioSink> sink_;
    QPointer<QIODevice> stream_;
    std::array<std::int16_t, 2048> block_{};
    std::span<const char> unsent_;
    int listeners_ = 0;
};

OutputSettings OutputSettings::chosen() {
    const QSettings settings;
    return {std::clamp(settings.value("sound/volume", 100).toInt(), 0, 100) / 100.0,
            settings.value("sound/device").toByteArray()};
}

void OutputSettings::choose() const {
    QSettings settings;
    settings.setValue("sound/volume", roundToInt(100 * volume));
    settings.setValue("sound/device", device);
}

Speaker::Speaker() : driver_(new SinkDriver(mixer_)) {
    thread_.setObjectName("audio");
    driver_->moveToThread(&thread_);
    QObject::connect(&thread_, &QThread::finished, driver_, &QObject::deleteLater);
    thread_.start(QThread::TimeCriticalPriority);
}

Speaker::~Speaker() {
    thread_.quit();
    thread_.wait();
}

void Speaker::reconfigure() {
    QMetaObject::invokeMethod(driver_,
                              [driver = driver_, settings = OutputSettings::chosen()] { driver->configure(settings); });
}

Speaker::Lease Speaker::open() {
    reconfigure();
    // A lease may outlive the speaker, as in a timer that is still pending when the window closes.
    const auto count = [alive = QPointer<SinkDriver>(driver_)](int change) {
        if (SinkDriver* driver = alive)
            QMetaObject::invokeMethod(driver, [driver, change] { driver->addListeners(change); });
    };
    count(+1);
    return {nullptr, [count](void* /*nothing*/) { count(-1); }};
}

} // namespace triptych
