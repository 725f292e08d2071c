#pragma once

#include "runtime/gl/qt_types.h"

#include <QIcon>
#include <QPalette>

class QLabel;
class QToolButton;

namespace triptych {

enum class Theme { Dark, Light };

void applyTheme(Theme theme);
/// As last applied, in this run or an earlier one.
Theme chosenTheme();

/// Colours of what tools draw over a level, whose own colours no theme changes.
namespace overlay {
constexpr Colour hover = Colour::rgb(0xffffff);
constexpr Colour selected = Colour::rgb(0xffd45e);
constexpr Colour removing = Colour::rgb(0xff6b6b);
constexpr Colour contrast = Colour::rgb(0x10141f, 150);
} // namespace overlay

/// One of resources/icons, in the theme's text colour unless a colour is given.
QIcon icon(const QString& name, const QColor& colour = {});
QToolButton* iconButton(const QString& iconName, const QString& tip);

// Qt reads markup into labels, tooltips and menus. These keep a user's text as it is.
QLabel* plainLabel(const QString& text = {}, const char* role = nullptr);
QString plainTip(const QString& text);
QString withoutMnemonics(QString text);
/// The text of a menu or an action, for use outside menus.
QString plainName(QString text);

} // namespace triptych
