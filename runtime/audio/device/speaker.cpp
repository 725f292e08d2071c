#include "runtime/audio/device/speaker.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace triptych {

/// Lives on the audio thread, because a sink pulls from its device on the thread that owns it.
class SinkDriver final : public QIODevice {
public:
    explicit SinkDriver(Mixer& mixer) : mixer_(mixer) {}

    void addListeners(int count) {
        listeners_ += count;
        if (!devices_) {
            devices_ = new QMediaDevices(this);
            connect(devices_, &QMediaDevices::audioOutputsChanged, this, &SinkDriver::followDevice);
            QIODevice::open(ReadOnly | Unbuffered);
        }
        followDevice();
    }

    /// Endless.
    [[nodiscard]] qint64 bytesAvailable() const override { return sampleRate * frameBytes; }
    [[nodiscard]] bool isSequential() const override { return true; }

private:
    static constexpr qint64 frameBytes = 4;
    static constexpr qint32 bufferMicroseconds = 40'000;

    void followDevice() {
        const QAudioDevice wanted = listeners_ > 0 ? QMediaDevices::defaultAudioOutput() : QAudioDevice();
        if (sink_ && wanted == device_)
            return;
        sink_.reset();
        device_ = wanted;
        if (wanted.isNull())
            return;
        QAudioFormat format;
        format.setSampleRate(sampleRate);
        format.setChannelCount(2);
        format.setSampleFormat(QAudioFormat::Int16);
        mixer_.discardQueued();
        sink_ = std::make_unique<QAudioSink>(wanted, format);
        sink_->setBufferSize(format.bytesForDuration(bufferMicroseconds));
        sink_->start(this);
    }

    qint64 readData(char* data, qint64 size) override {
        const qint64 frames = size / frameBytes;
        mixer_.render({reinterpret_cast<std::int16_t*>(data), static_cast<std::size_t>(frames * 2)});
        return frames * frameBytes;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

    Mixer& mixer_;
    QMediaDevices* devices_ = nullptr;
    QAudioDevice device_;
    std::unique_ptr<QAudioSink> sink_;
    int listeners_ = 0;
};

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

Speaker::Lease Speaker::open() {
    const auto count = [driver = driver_](int change) {
        QMetaObject::invokeMethod(driver, [driver, change] { driver->addListeners(change); });
    };
    count(+1);
    return {nullptr, [count](void* /*nothing*/) { count(-1); }};
}

} // namespace triptych
