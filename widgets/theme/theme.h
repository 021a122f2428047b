#pragma once

#include "core/numeric/ids.h"

#include <QColor>
#include <QIcon>

namespace oddscope {

/// The colours of the light or the dark look.
struct Theme {
    bool dark = false;
    QColor window;
    QColor surface; ///< cards, tables and plots
    QColor border;
    QColor outline; ///< of controls
    QColor text;
    QColor muted;
    QColor accent;
    QColor tint; ///< behind what is selected
    QColor error;
    QColor errorTint;
};

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

/// The one in force.
const Theme& theme();

ThemeChoice savedThemeChoice();
/// Sets the application's style, font and palette.
void applySavedTheme();
void chooseTheme(ThemeChoice choice);

/// In figures, whose colours suit both themes: for the curve that matters most.
constexpr QRgb emphasisColour = 0x6860e8;
/// For dots on either side of a threshold.
constexpr QRgb passedColour = 0x6699cc;
constexpr QRgb flaggedColour = 0xe8762c;

/// The same in every view and both themes. The first eight are safe for colour-blind users; after 16 they repeat.
QColor contextColour(ContextId context);
/// For curves that stand for methods, so that they are not taken for contexts.
QColor seriesColour(std::size_t index);

/// One of resources/icons, in the text colour of whichever theme is in force when it is drawn, or in `colour`.
QIcon themedIcon(const QString& name, QColor colour = {});

} // namespace oddscope
