#include "views/play/command_line.h"

#include "views/style/widgets.h"

#include <QKeyEvent>

namespace tf {

CommandLine::CommandLine()
{
    setObjectName("commandLine");
    setAccessibleName(tr("Type an action"));
    setToolTip(tr("Type an action and press Enter. Also: undo, redo, resign, and q to quit."));
    setFixedWidth(fontMetrics().height() * 15);
    connect(this, &QLineEdit::returnPressed, this, &CommandLine::submit);
}

void CommandLine::takeOver(QKeyEvent &event)
{
    setFocus();
    clear();
    QLineEdit::keyPressEvent(&event);
}

void CommandLine::clearTyped()
{
    if (std::exchange(m_typed, {}) == text())
        clear();
}

bool CommandLine::event(QEvent *event)
{
    // Ctrl+E is meant for the window and, with nothing typed, Ctrl+Z for the game.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *key = static_cast<QKeyEvent *>(event);
        if (key->modifiers().testFlag(Qt::ControlModifier)
            && (text().isEmpty() || key->key() == Qt::Key_E))
            return false;
    }
    return QLineEdit::event(event);
}

void CommandLine::keyPressEvent(QKeyEvent *event)
{
    const bool isArrow = !directionOf(event->key()).isNull();
    if (event->key() == Qt::Key_Escape || (isArrow && text().isEmpty())) {
        clear();
        emit left();
        return;
    }
    QLineEdit::keyPressEvent(event);
    event->accept();
}

void CommandLine::submit()
{
    const QHash<QString, void (CommandLine::*)()> words{{"q", &CommandLine::quitTyped},
                                                        {"quit", &CommandLine::quitTyped},
                                                        {"resign", &CommandLine::resignTyped},
                                                        {"undo", &CommandLine::undoTyped},
                                                        {"redo", &CommandLine::redoTyped}};
    if (const auto signal = words.value(text().trimmed().toLower())) {
        clear();
        emit(this->*signal)();
    } else {
        selectAll();
        m_typed = text();
        emit actionTyped(text());
    }
}

} // namespace tf
