#pragma once

#include "core/data/audio/audio_file.h"

#include <QIODevice>
#include <QTimer>

#include <optional>

class QAudioSink;

namespace oddscope {

/// Plays one sound, or a loop in it, on the default output. Times are in seconds.
class Player : public QObject {
    Q_OBJECT

public:
    using Range = std::pair<double, double>;

    Player();
    ~Player() override;

    /// Keeps the position and the loop, and goes on playing, so that two sounds can be compared at one place.
    void setSound(const Wave& wave, float gain);
    void play();
    void pause();
    /// Stops, and goes back to the start with no loop.
    void rewind();
    /// Ends any loop.
    void seek(double seconds);
    void setLoop(Range loop);

    [[nodiscard]] bool isPlaying() const { return m_sink != nullptr; }
    [[nodiscard]] double position() const { return m_position; }
    [[nodiscard]] const std::optional<Range>& loop() const { return m_loop; }

signals:
    /// The position, the loop, or whether it plays.
    void changed();
    void failed(const QString& message);

private:
    struct SinkCloser {
        void operator()(QAudioSink* sink) const;
    };

    void restartIfPlaying();
    void follow();
    [[nodiscard]] double duration() const;
    [[nodiscard]] QByteArray slice(double from, double to) const;

    std::vector<qint16> m_samples;
    int m_rate = 1;
    double m_position = 0;
    double m_startedAt = 0;
    std::optional<Range> m_loop;
    std::unique_ptr<QIODevice> m_stream;
    std::unique_ptr<QAudioSink, SinkCloser> m_sink;
    QTimer m_timer;
};

} // namespace oddscope
