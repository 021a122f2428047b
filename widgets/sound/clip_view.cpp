#include "widgets/sound/clip_view.h"

#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace oddscope {
namespace {

constexpr int leftMargin = 30;
constexpr int rightMargin = 76;
constexpr int captionHeight = 16;
constexpr int bandErrorWidth = 34;

/// The values as a filled outline over the unit square, which `placement` maps into the view.
void drawProfile(QPainter& painter, std::span<const float> values, float largest, const QTransform& placement,
                 const QColor& colour)
{
    constexpr std::size_t mostPoints = 1024;
    QList<float> heights(static_cast<qsizetype>(std::min(values.size(), mostPoints)));
    for (std::size_t i = 0; i < values.size(); ++i) {
        float& height = heights[static_cast<qsizetype>(i * heights.size() / values.size())];
        height = std::max(height, largest > 0 ? values[i] / largest : 0);
    }
    QPolygonF outline{{0, 0}};
    for (qsizetype i = 0; i < heights.size(); ++i) {
        outline << QPointF((static_cast<double>(i) + 0.5) / static_cast<double>(heights.size()), heights[i]);
    }
    outline << QPointF(1, 0);
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(placement.map(outline));
    painter.restore();
}

void drawCaption(QPainter& painter, const QRect& area, const QString& text)
{
    painter.drawText(QRect(area.left(), area.top() - captionHeight, area.width() + rightMargin, captionHeight),
                     Qt::AlignVCenter, text);
}

QString describeHertz(double hertz)
{
    return hertz < 1000 ? QString::number(qRound(hertz)) : QString::number(hertz / 1000, 'g', 2) + 'k';
}

} // namespace

ClipView::ClipView(Player& player) : m_player(&player)
{
    setObjectName("clip");
    setAccessibleName(tr("Waveform, spectrograms and error"));
    setToolTip(tr("Click to seek, and drag to loop. The left and right keys move by half a second."));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(260, 280);
    connect(&player, &Player::changed, this, qOverload<>(&QWidget::update));
}

void ClipView::setPicture(std::shared_ptr<const ClipPicture> picture)
{
    m_picture = std::move(picture);
    update();
}

int ClipView::xOf(double seconds) const
{
    return leftMargin + qRound(seconds / m_picture->seconds * pane(0).width());
}

void ClipView::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_picture) {
        return;
    }
    QPainter painter(this);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    painter.setFont(small);
    painter.setPen(theme().muted);

    const QRectF wave = pane(0);
    drawCaption(painter, pane(0), tr("Waveform, peak %1").arg(m_picture->peak, 0, 'g', 2));
    for (const double direction : {-0.5, 0.5}) {
        drawProfile(painter, m_picture->envelope, m_picture->peak,
                    {wave.width(), 0, 0, direction * wave.height(), wave.left(), wave.center().y()}, theme().muted);
    }
    for (int index = 0; index < std::ssize(m_picture->spectrograms); ++index) {
        drawSpectrogram(painter, pane(index + 1), m_picture->spectrograms[index]);
    }
    drawErrors(painter);
    drawTime(painter);
}

void ClipView::mousePressEvent(QMouseEvent* event)
{
    if (m_picture && event->button() == Qt::LeftButton) {
        m_drag = {event->pos().x(), event->pos().x()};
    }
}

void ClipView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag) {
        m_drag->second = event->pos().x();
        update();
    }
}

void ClipView::mouseReleaseEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    if (const std::optional<Player::Range> range = draggedRange()) {
        m_player->setLoop(*range);
    } else if (m_drag && m_picture) {
        m_player->seek(secondsAt(event->pos().x()));
    }
    m_drag.reset();
}

void ClipView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        m_player->seek(m_player->position() + (event->key() == Qt::Key_Left ? -0.5 : 0.5));
    } else {
        QWidget::keyPressEvent(event);
    }
}

QRect ClipView::pane(int index) const
{
    const int room = height() - ((errorPane() + 2) * captionHeight);
    const auto edge = [&](int number) {
        const double between = 0.10 + (0.75 * (number - 1) / (errorPane() - 1));
        return qRound(room * (number > errorPane() ? 1 : std::max(0.0, between)));
    };
    return {leftMargin, edge(index) + ((index + 1) * captionHeight), width() - leftMargin - rightMargin,
            edge(index + 1) - edge(index)};
}

int ClipView::errorPane() const
{
    return static_cast<int>(m_picture->spectrograms.size()) + 1;
}

double ClipView::secondsAt(int x) const
{
    return std::clamp(static_cast<double>(x - leftMargin) / pane(0).width(), 0.0, 1.0) * m_picture->seconds;
}

std::optional<Player::Range> ClipView::draggedRange() const
{
    if (!m_drag || !m_picture) {
        return std::nullopt;
    }
    const Player::Range range(secondsAt(std::min(m_drag->first, m_drag->second)),
                              secondsAt(std::max(m_drag->first, m_drag->second)));
    return xOf(range.second) - xOf(range.first) > 3 ? std::optional(range) : std::nullopt;
}

void ClipView::drawSpectrogram(QPainter& painter, const QRect& area, const ClipPicture::Spectrogram& spectrogram) const
{
    drawCaption(painter, area, tr("%1, dB over Hz").arg(spectrogram.title));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(area, spectrogram.image);
    const std::vector<double>& hertz = m_picture->hertz;
    for (const double mark : {250, 1000, 4000, 16'000}) {
        const auto band = std::ranges::lower_bound(hertz, mark) - hertz.begin();
        if (band < std::ssize(hertz)) {
            const int y = area.bottom() - static_cast<int>(band * area.height() / std::ssize(hertz));
            painter.drawLine(area.left() - 3, y, area.left() - 1, y);
            painter.drawText(QRect(0, y - 8, leftMargin - 5, 16), Qt::AlignRight | Qt::AlignVCenter,
                             describeHertz(mark));
        }
    }
    drawColourBar(painter, {area.right() + bandErrorWidth + 8, area.top(), 6, area.height()}, spectrogram.scale);
}

void ClipView::drawErrors(QPainter& painter) const
{
    const auto worstFrame = std::ranges::max_element(m_picture->errorByFrame);
    const auto worstBand = std::ranges::max_element(m_picture->errorByBand);
    const QRectF time = pane(errorPane());

    drawCaption(painter, pane(errorPane()),
                tr("Score over time, peak at %1 s and %2 Hz. Worst band: %3 Hz")
                    .arg(m_picture->worstSeconds, 0, 'f', 2)
                    .arg(qRound(m_picture->worstHertz))
                    .arg(qRound(m_picture->hertz[worstBand - m_picture->errorByBand.begin()])));
    painter.drawText(QRectF(0, time.top(), leftMargin - 4, time.height()), Qt::AlignRight | Qt::AlignTop,
                     QString::number(*worstFrame, 'g', *worstFrame < 100 ? 2 : 4));
    painter.drawText(QRectF(0, time.top(), leftMargin - 4, time.height()), Qt::AlignRight | Qt::AlignBottom, "0");
    drawProfile(painter, m_picture->errorByFrame, *worstFrame,
                {time.width(), 0, 0, -time.height(), time.left(), time.bottom()}, theme().accent);
    const QRectF bands = pane(errorPane() - 1);
    painter.drawText(QRectF(bands.right() + 2, bands.top() - captionHeight, rightMargin, captionHeight),
                     Qt::AlignVCenter, tr("by band"));
    drawProfile(painter, m_picture->errorByBand, *worstBand,
                {0, -bands.height(), bandErrorWidth, 0, bands.right() + 2, bands.bottom()}, theme().accent);
}

void ClipView::drawTime(QPainter& painter) const
{
    const QRect all = pane(0).united(pane(errorPane()));
    const double power = std::pow(10.0, std::floor(std::log10(m_picture->seconds / 2.5)));
    const double step = power * (m_picture->seconds / power > 12 ? 5 : 2) / (m_picture->seconds / power < 6 ? 2 : 1);
    for (int tick = 0; tick * step <= m_picture->seconds; ++tick) {
        const int x = xOf(tick * step);
        painter.drawLine(x, all.bottom() + 1, x, all.bottom() + 3);
        painter.drawText(QRect(x - 30, all.bottom() + 3, 60, captionHeight), Qt::AlignHCenter,
                         tr("%1 s").arg(tick * step));
    }
    if (const std::optional<Player::Range> loop = m_drag ? draggedRange() : m_player->loop()) {
        QColor shade = theme().accent;
        shade.setAlpha(70);
        painter.fillRect(QRect(QPoint(xOf(loop->first), all.top()), QPoint(xOf(loop->second), all.bottom())), shade);
    }
    const int cursor = xOf(std::min(m_player->position(), m_picture->seconds));
    for (int index = 0; index <= errorPane() && (m_player->position() > 0 || hasFocus()); ++index) {
        painter.fillRect(cursor - 1, pane(index).top(), 3, pane(index).height(), Qt::black);
        painter.fillRect(cursor, pane(index).top(), 1, pane(index).height(), Qt::white);
    }
}

} // namespace oddscope
