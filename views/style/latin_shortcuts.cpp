#include "views/style/latin_shortcuts.h"

#include "model/platform/conventions.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>

#include <algorithm>
#include <optional>

namespace tf {
namespace {

/// By a PC keyboard's scan codes.
std::optional<QChar> usKeyAt(quint32 code)
{
    const std::pair<quint32, QLatin1StringView> rows[] = {{16, QLatin1StringView("QWERTYUIOP[]")},
                                                          {30, QLatin1StringView("ASDFGHJKL;'`")},
                                                          {44, QLatin1StringView("ZXCVBNM,./")}};
    for (const auto &[first, keys] : rows) {
        if (code >= first && code - first < keys.size())
            return keys[code - first];
    }
    return std::nullopt;
}

bool standsInFor(int key, QChar usKey)
{
    // The Russian and Hebrew layouts move the full stop to make room for their letters.
    if (key == Qt::Key_Period)
        return usKey == u'/';
    return key <= QChar::LastValidCodePoint && QChar::script(char32_t(key)) > QChar::Script_Latin;
}

/// A translated menu has letters of its own, which come first.
bool hasMnemonic(const QMenu &menu, int key)
{
    return std::ranges::any_of(menu.actions(), [key](const QAction *action) {
        return QKeySequence::mnemonic(action->text())[0].key() == key;
    });
}

} // namespace

LatinShortcuts::LatinShortcuts()
{
    qApp->installEventFilter(this);
}

bool LatinShortcuts::eventFilter(QObject *watched, QEvent *event)
{
    // A key press reaches a window only if it is no shortcut as it stands.
    if (event->type() != QEvent::KeyPress || !watched->isWindowType())
        return false;
    const auto &press = *static_cast<QKeyEvent *>(event);
    const auto usKey = usKeyAt(press.nativeScanCode() - keyCodeOffset());
    if (!usKey || !standsInFor(press.key(), *usKey))
        return false;

    const auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    const bool isCommand = press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (menu ? hasMnemonic(*menu, press.key()) : !isCommand)
        return false;
    QKeyEvent latin(QEvent::KeyPress, usKey->unicode(), press.modifiers(),
                    menu ? QString(*usKey) : QString(), press.isAutoRepeat());
    QCoreApplication::sendEvent(watched, &latin);
    return true;
}

} // namespace tf
