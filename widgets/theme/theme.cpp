#include "widgets/theme/theme.h"

#include "core/data/files.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSettings>
#include <QSvgRenderer>

#include <array>

namespace oddscope {
namespace {

constexpr const char* choiceKey = "theme";

const Theme& themeFor(bool dark)
{
    static const Theme lightTheme{.dark = false,
                                  .window = 0xf4f5f8,
                                  .surface = 0xffffff,
                                  .border = 0xe2e5eb,
                                  .outline = 0xb9bfca,
                                  .text = 0x1b1f27,
                                  .muted = 0x5f6776,
                                  .accent = 0x5b54e0,
                                  .tint = 0xecebfc,
                                  .error = 0xb3261e,
                                  .errorTint = 0xfcebea};
    static const Theme darkTheme{.dark = true,
                                 .window = 0x15171c,
                                 .surface = 0x1f2229,
                                 .border = 0x2f333d,
                                 .outline = 0x535967,
                                 .text = 0xe7e9ee,
                                 .muted = 0x9da4b2,
                                 .accent = 0x766ff0,
                                 .tint = 0x312f55,
                                 .error = 0xffaaa3,
                                 .errorTint = 0x452624};
    return dark ? darkTheme : lightTheme;
}

bool hasDarkPalette()
{
    return QApplication::palette().window().color().lightness() < 128;
}

QPalette paletteOf(const Theme& colours)
{
    QPalette palette(colours.surface, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.outline);
    }
    palette.setColor(QPalette::Base, colours.surface);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

QString styleSheetOf(const Theme& colours)
{
    QString sheet = readFile(":/style.qss");
    for (const auto& [name, colour] : {std::pair("@window", colours.window),
                                       {"@surface", colours.surface},
                                       {"@border", colours.border},
                                       {"@outline", colours.outline},
                                       {"@text", colours.text},
                                       {"@muted", colours.muted},
                                       {"@accent", colours.accent},
                                       {"@tint", colours.tint},
                                       {"@errorTint", colours.errorTint},
                                       {"@error", colours.error}}) {
        sheet.replace(name, colour.name());
    }
    return sheet;
}

class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QByteArray svg, QColor colour) : m_svg(std::move(svg)), m_colour(colour) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor enabled = m_colour.isValid() ? m_colour : theme().text;
        const QColor colour = mode == QIcon::Disabled ? theme().outline : enabled;
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", colour.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIconEngine(m_svg, m_colour); }

private:
    QByteArray m_svg;
    QColor m_colour;
};

} // namespace

const Theme& theme()
{
    return themeFor(hasDarkPalette());
}

ThemeChoice savedThemeChoice()
{
    return static_cast<ThemeChoice>(QSettings().value(choiceKey).toInt());
}

void applySavedTheme()
{
    // Read before the first palette of our own replaces the desktop's.
    static const bool desktopIsDark = hasDarkPalette();
    const ThemeChoice choice = savedThemeChoice();
    const Theme& colours = themeFor(choice == ThemeChoice::System ? desktopIsDark : choice == ThemeChoice::Dark);
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
        QApplication::setFont(QFont(QStringList{"Inter", QApplication::font().family()}, 10));
        QApplication::setWindowIcon(themedIcon("oddscope"));
    }
    QApplication::setPalette(paletteOf(colours));
    qApp->setStyleSheet(styleSheetOf(colours));
}

void chooseTheme(ThemeChoice choice)
{
    QSettings().setValue(choiceKey, static_cast<int>(choice));
    applySavedTheme();
}

QColor contextColour(ContextId context)
{
    // First Okabe and Ito's palette, with grey for black and a darker yellow, so that each shows on both themes.
    static constexpr std::array<QRgb, 16> colours{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00,
                                                  0xb8ac1e, 0x8a8f99, 0x7f6fe0, 0xa0702f, 0x7cb85c, 0xb0447a,
                                                  0x2b8a9e, 0xee8f7c, 0x7d8022, 0x5f7f9f};
    return colours.at(context.index() % colours.size());
}

QColor seriesColour(std::size_t index)
{
    static constexpr std::array<QRgb, 24> colours{0x7d8594, 0xb07d62, 0xaa4499, 0x44aa99, 0x999933, 0xcc6677,
                                                  0x6699cc, 0x3d8f4f, 0x7a5fd0, 0xee8833, 0x2bbbe0, 0xd63b3b,
                                                  0xddc040, 0x3555b5, 0xf09ac4, 0x8c6d1f, 0x9fd06a, 0x0f7b7b,
                                                  0xc2559c, 0xb5a8e8, 0xa34a28, 0x5e8c8a, 0xe0b48a, 0x6b7a1f};
    return colours.at(index % colours.size());
}

QIcon themedIcon(const QString& name, QColor colour)
{
    return QIcon(new ThemedIconEngine(readFile(":/icons/" + name + ".svg"), colour));
}

} // namespace oddscope
