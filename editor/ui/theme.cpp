#include "editor/ui/theme.h"

#include <QApplication>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QPixmapCache>
#include <QRegularExpression>
#include <QSettings>
#include <QStyle>
#include <QToolButton>

namespace triptych {
namespace {

constexpr const char* themeKey = "theme";

struct Scheme {
    QRgb window, base, raised, line, text, quiet, accent, wash;
};

constexpr Scheme darkScheme{0x23262e, 0x1a1c22, 0x30343f, 0x3a3f4c, 0xe4e7ee, 0x98a0b2, 0x3d7be8, 0x2c4470};
constexpr Scheme lightScheme{0xf0f2f6, 0xffffff, 0xe1e5ed, 0xc8ceda, 0x1e2330, 0x5d6678, 0x2563d4, 0xcfdefa};

constexpr const char* styleSheet = R"(
QToolBar { border: none; spacing: 2px; padding: 3px; background: @window; }
QToolBar#mainBar { border-bottom: 1px solid @line; }
QToolBar#toolBar { border-right: 1px solid @line; }
QToolBar::separator { background: @line; width: 1px; height: 1px; margin: 5px; }
QToolButton { border: none; border-radius: 5px; padding: 4px; }
QToolButton:hover, QToolButton:focus { background: @raised; }
QToolButton:checked, QToolButton:pressed { background: @wash; }
QToolButton#play { background: @accent; color: white; font-weight: bold; padding: 4px 12px 4px 8px; }
QToolButton#play:disabled { background: @raised; color: @quiet; }
QToolButton[role="heading"] { font-weight: bold; background: @raised; border-radius: 0; padding: 3px; }
QTabBar::tab { padding: 6px 12px; border: none; color: @quiet; }
QTabBar::tab:selected { color: @text; background: @raised; border-radius: 5px; }
QTabBar::tab:hover { color: @text; }
QCheckBox::indicator, QListView::indicator { border: 1px solid @quiet; border-radius: 3px; width: 13px; height: 13px; }
QCheckBox::indicator:checked, QListView::indicator:checked {
    background: @accent; border-color: @accent; image: url(:/icons/check.png); }
QCheckBox::indicator:indeterminate { background: @quiet; }
QCheckBox::indicator:focus { border-color: @text; }
QScrollBar { background: transparent; border: none; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: @line; border-radius: 3px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 24px; }
QScrollBar::handle:horizontal { min-width: 24px; }
QScrollBar::handle:hover, QScrollBar::handle:pressed { background: @quiet; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QMenu { background: @base; border: 1px solid @line; padding: 4px; }
QMenu::item { padding: 4px 14px 4px 8px; border-radius: 4px; }
QMenu::item:selected { background: @wash; color: @text; }
QMenu::icon:checked { background: @wash; border: 2px solid @wash; border-radius: 3px; }
QMenu::separator { background: @line; height: 1px; margin: 4px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QMainWindow::separator, QSplitter::handle { background: @line; width: 1px; height: 1px; }
QStatusBar { border-top: 1px solid @line; }
QStatusBar::item { border: none; }
QListView, QTreeView { border: none; background: @base; }
QListView::item { padding: 3px; background: transparent; }
QListView::item:hover, QTreeView::item:hover { background: @raised; }
QListView::item:selected, QTreeView::item:selected { background: @wash; color: @text; }
QScrollArea { border: none; }
QToolTip { color: @text; background: @raised; border: 1px solid @line; padding: 4px; }
QLabel[role="quiet"] { color: @quiet; }
QLabel[role="group"] { color: @quiet; font-weight: bold; }
QLabel[role="title"] { font-size: 26px; font-weight: bold; }
QLabel[role="section"] { font-size: 15px; font-weight: bold; }
QFrame#report, QFrame[role="notice"] { background: @wash; border-bottom: 1px solid @line; }
QFrame#commandPalette { background: @base; border: 1px solid @accent; }
QFrame#commandPalette QLineEdit { border: none; border-bottom: 1px solid @line; padding: 9px; font-size: 15px; }
)";

QPalette paletteOf(const Scheme& scheme) {
    QPalette palette(QColor(scheme.raised), QColor(scheme.window));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, scheme.text);
        palette.setColor(QPalette::Disabled, role, QColor(scheme.quiet).darker(qGray(scheme.text) > 128 ? 150 : 60));
    }
    palette.setColor(QPalette::Base, scheme.base);
    palette.setColor(QPalette::AlternateBase, scheme.window);
    palette.setColor(QPalette::Mid, scheme.line);
    palette.setColor(QPalette::PlaceholderText, scheme.quiet);
    palette.setColor(QPalette::Highlight, scheme.accent);
    palette.setColor(QPalette::Link, scheme.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

/// Colours a white picture when it is drawn, so that icons follow the theme.
class TintedIcon final : public QIconEngine {
public:
    TintedIcon(QString name, QColor colour) : name_(std::move(name)), colour_(colour) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(name_, colour_); }
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const QPixmap picture = pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state);
        const int side = std::min(rect.width(), rect.height());
        painter->drawPixmap(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, rect), picture);
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette palette = QApplication::palette();
        const QColor colour = mode == QIcon::Disabled ? palette.color(QPalette::Disabled, QPalette::Text)
                              : colour_.isValid()     ? colour_
                                                      : palette.color(QPalette::Active, QPalette::Text);
        const QString key = QString("%1 %2 %3").arg(name_, colour.name()).arg(size.width());
        QPixmap tinted;
        if (!QPixmapCache::find(key, &tinted) && !size.isEmpty()) {
            tinted = QPixmap(":/icons/" + name_ + ".png").scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            QPainter painter(&tinted);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(tinted.rect(), colour);
            painter.end();
            QPixmapCache::insert(key, tinted);
        }
        return tinted;
    }

private:
    QString name_;
    QColor colour_;
};

} // namespace

void applyTheme(Theme theme) {
    const Scheme& scheme = theme == Theme::Dark ? darkScheme : lightScheme;
    QString sheet = styleSheet;
    for (const auto& [name, colour] :
         {std::pair("@window", scheme.window), std::pair("@base", scheme.base), std::pair("@raised", scheme.raised),
          std::pair("@line", scheme.line), std::pair("@text", scheme.text), std::pair("@quiet", scheme.quiet),
          std::pair("@accent", scheme.accent), std::pair("@wash", scheme.wash)})
        sheet.replace(name, QColor(colour).name());
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(scheme));
    qApp->setStyleSheet(sheet);
    if (theme != chosenTheme())
        QSettings().setValue(themeKey, theme == Theme::Dark ? "dark" : "light");
}

Theme chosenTheme() {
    return QSettings().value(themeKey) == "light" ? Theme::Light : Theme::Dark;
}

QIcon icon(const QString& name, const QColor& colour) {
    return name.isEmpty() ? QIcon() : QIcon(new TintedIcon(name, colour));
}

QToolButton* iconButton(const QString& iconName, const QString& tip) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setToolTip(plainTip(tip));
    button->setAccessibleName(tip);
    return button;
}

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString plainName(QString text) {
    // Where words have no Latin letters, the mnemonic follows in brackets.
    static const QRegularExpression mnemonic(R"(\(&\w\)|&(.))");
    return text.replace(mnemonic, "\\1");
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

} // namespace triptych
