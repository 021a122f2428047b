#include "widgets/sound/player.h"

#include <QAudioSink>
#include <QMediaDevices>

#include <cmath>
#include <span>

namespace oddscope {
namespace {

/// Gives `first`, and then `repeated` for ever.
class EndlessStream : public QIODevice {
public:
    EndlessStream(QByteArray first, QByteArray repeated) : m_current(std::move(first)), m_repeated(std::move(repeated))
    {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override { return std::numeric_limits<int>::max(); }

protected:
    qint64 readData(char* data, qint64 wanted) override
    {
        for (qint64 done = 0; done < wanted;) {
            if (m_offset == m_current.size()) {
                m_current = m_repeated;
                m_offset = 0;
            }
            const qint64 count = std::min(wanted - done, m_current.size() - m_offset);
            std::copy_n(m_current.constData() + m_offset, count, data + done);
            m_offset += count;
            done += count;
        }
        return wanted;
    }

    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    QByteArray m_current;
    QByteArray m_repeated;
    qint64 m_offset = 0;
};

} // namespace

void Player::SinkCloser::operator()(QAudioSink* sink) const
{
    // Qt 6.4's PulseAudio sink runs the event loop as it is destroyed, and unless stopped, feeds its closed stream
    // there.
    sink->stop();
    sink->deleteLater();
}

Player::Player()
{
    m_timer.setInterval(30);
    connect(&m_timer, &QTimer::timeout, this, &Player::follow);
}

Player::~Player() = default;

void Player::setSound(const Wave& wave, float gain)
{
    m_rate = wave.rate;
    m_samples.resize(wave.samples.size());
    std::ranges::transform(wave.samples, m_samples.begin(), [gain](float sample) {
        return static_cast<qint16>(std::clamp(sample * gain, -1.0F, 1.0F) * std::numeric_limits<qint16>::max());
    });
    if (m_loop && m_loop->second > duration()) {
        m_loop.reset();
    }
    restartIfPlaying();
}

void Player::play()
{
    m_sink.reset();
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        pause();
        emit failed(tr("There is no sound device, so nothing can be played."));
        return;
    }
    const Range range = m_loop.value_or(Range(0, duration()));
    m_position = m_position >= range.first && m_position < range.second ? m_position : range.first;
    m_startedAt = m_position;
    const QByteArray again = m_loop ? slice(range.first, range.second) : QByteArray();
    m_stream =
        std::make_unique<EndlessStream>(slice(m_position, range.second), again.isEmpty() ? QByteArray(1024, 0) : again);

    QAudioFormat format;
    format.setSampleRate(m_rate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    m_sink.reset(new QAudioSink(device, format));
    m_sink->start(m_stream.get());
    m_timer.start();
    follow();
}

void Player::pause()
{
    m_sink.reset();
    m_timer.stop();
    emit changed();
}

void Player::rewind()
{
    pause();
    seek(0);
}

void Player::seek(double seconds)
{
    m_loop.reset();
    m_position = std::clamp(seconds, 0.0, duration());
    restartIfPlaying();
}

void Player::setLoop(Range loop)
{
    m_loop = Range(std::max(loop.first, 0.0), std::min(loop.second, duration()));
    m_position = m_loop->first;
    restartIfPlaying();
}

void Player::restartIfPlaying()
{
    isPlaying() ? play() : emit changed();
}

void Player::follow()
{
    if (m_sink->state() == QAudio::StoppedState) {
        pause();
        emit failed(tr("The sound device does not play this sound."));
        return;
    }
    m_position = m_startedAt + (static_cast<double>(m_sink->processedUSecs()) / 1e6);
    if (m_loop) {
        m_position = m_loop->first + std::fmod(m_position - m_loop->first, m_loop->second - m_loop->first);
    } else if (m_position >= duration()) {
        rewind();
    }
    emit changed();
}

double Player::duration() const
{
    return static_cast<double>(m_samples.size()) / m_rate;
}

QByteArray Player::slice(double from, double to) const
{
    const auto indexOf = [this](double seconds) {
        return std::min(static_cast<std::size_t>(seconds * m_rate), m_samples.size());
    };
    return QByteArrayView(std::as_bytes(std::span(m_samples).first(indexOf(to)).subspan(indexOf(from)))).toByteArray();
}

} // namespace oddscope
