#pragma once

#include "widgets/sound/clip_picture.h"
#include "widgets/sound/player.h"

#include <QWidget>

namespace oddscope {

/// Waveform, spectrograms and error on one time axis, with the player's cursor. A click seeks, and a drag sets a loop.
class ClipView : public QWidget {
    Q_OBJECT

public:
    /// `player` must outlive the view.
    explicit ClipView(Player& player);

    /// Null leaves the view blank.
    void setPicture(std::shared_ptr<const ClipPicture> picture);
    [[nodiscard]] const ClipPicture* picture() const { return m_picture.get(); }
    [[nodiscard]] int xOf(double seconds) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// From the top: the waveform, the spectrograms, and the error over time.
    [[nodiscard]] QRect pane(int index) const;
    [[nodiscard]] int errorPane() const;
    [[nodiscard]] double secondsAt(int x) const;
    [[nodiscard]] std::optional<Player::Range> draggedRange() const;
    void drawSpectrogram(QPainter& painter, const QRect& area, const ClipPicture::Spectrogram& spectrogram) const;
    void drawErrors(QPainter& painter) const;
    void drawTime(QPainter& painter) const;

    Player* m_player;
    std::shared_ptr<const ClipPicture> m_picture;
    /// The x of the press and of the pointer.
    std::optional<std::pair<int, int>> m_drag;
};

} // namespace oddscope
