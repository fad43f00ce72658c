#include "views/style/theme.h"

#include "model/storage/files.h"

#include <QApplication>
#include <QPalette>
#include <QStyleHints>
#include <QWidget>
#include <utility>

namespace tf {
namespace {

Theme &currentTheme()
{
    static Theme current = Theme::dark();
    return current;
}

QPalette paletteOf(const Theme &colors)
{
    QPalette palette(colors.raised, colors.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.faint);
    }
    palette.setColor(QPalette::Base, colors.panel);
    palette.setColor(QPalette::AlternateBase, colors.raised);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, colors.onAccent);
    palette.setColor(QPalette::Link, colors.accent);
    return palette;
}

QString styleSheetOf(const Theme &colors)
{
    const std::initializer_list<std::pair<const char *, QColor>> names{
        {"@window", colors.window},   {"@panel", colors.panel},   {"@raised", colors.raised},
        {"@border", colors.border},   {"@text", colors.text},     {"@muted", colors.muted},
        {"@faint", colors.faint},     {"@accent", colors.accent}, {"@onAccent", colors.onAccent},
        {"@checked", colors.checked}, {"@danger", colors.danger}, {"@warning", colors.warning}};
    QString sheet = *readFile(":/style.qss");
    for (const auto &[name, color] : names)
        sheet.replace(name, color.name());
    return sheet;
}

} // namespace

Theme Theme::dark()
{
    return {
        .window = 0x11151e,
        .panel = 0x191f2b,
        .raised = 0x252d3d,
        .border = 0x303a4d,
        .text = 0xe9edf5,
        .muted = 0x9faabf,
        .faint = 0x66728a,
        .accent = 0x3fd0b4,
        .onAccent = 0x06231e,
        .checked = 0x12917b,
        .warning = 0xf5b85c,
        .danger = 0xff8088,
        .seats = {0x4aa8f0, 0xf29e38, 0x2fbf8f, 0xe68ac0, 0xeedd4e, 0xf0624d, 0xa58cff, 0xc3cad6},
        .lightSquare = 0x93a3bd,
        .darkSquare = 0x7587a6,
        .boardFrame = 0x232b3b,
        .mana = 0x8f9dff};
}

Theme Theme::light()
{
    return {
        .window = 0xeceff5,
        .panel = 0xfbfcfe,
        .raised = 0xe4e9f1,
        .border = 0xcbd3e0,
        .text = 0x1a2130,
        .muted = 0x535f75,
        .faint = 0x8f9aad,
        .accent = 0x077564,
        .onAccent = 0xffffff,
        .checked = 0x077564,
        .warning = 0x8f5400,
        .danger = 0xb81f2d,
        .seats = {0x2a8ad8, 0xe68a14, 0x12a072, 0xd463a5, 0xc9b414, 0xdb4630, 0x8567ee, 0x7d8798},
        .lightSquare = 0xdde4f0,
        .darkSquare = 0xb4c2da,
        .boardFrame = 0xfbfcfe,
        .mana = 0x4b59d6};
}

const Theme &theme()
{
    return currentTheme();
}

void prepareTheme(const Theme &chosen)
{
    currentTheme() = chosen;
    static bool isFirstTheme = true;
    if (std::exchange(isFirstTheme, false)) {
        QApplication::setStyle("Fusion");
        QFont font = QApplication::font();
        font.setFamilies({"Inter", font.family()});
        font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
        QApplication::setFont(font);
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    // Windows colours the title bar by this.
    QGuiApplication::styleHints()->setColorScheme(
        chosen.window.lightnessF() < 0.5F ? Qt::ColorScheme::Dark : Qt::ColorScheme::Light);
#endif
    QApplication::setPalette(paletteOf(chosen));
}

void applyTheme(const Theme &chosen)
{
    prepareTheme(chosen);
    if (const QString sheet = styleSheetOf(chosen); qApp->styleSheet() != sheet)
        qApp->setStyleSheet(sheet);
}

QColor withAlpha(QColor color, qreal alpha)
{
    color.setAlphaF(float(std::clamp(alpha, 0.0, 1.0)));
    return color;
}

QFont uiFont(qreal scale, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

QFont sceneFont(int size, QFont::Weight weight)
{
    QFont font = uiFont(1, weight);
    font.setPixelSize(size);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace tf
