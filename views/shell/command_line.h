#pragma once

#include <QLineEdit>

namespace tf {

/// Takes typed actions, and the words "q", "undo" and "redo".
class CommandLine : public QLineEdit
{
    Q_OBJECT

public:
    CommandLine();

    /// Takes the focus and a key that was typed elsewhere in the window.
    void takeOver(QKeyEvent &event);

signals:
    /// The receiver clears the line if it accepts the action; a refused one stays, to be mended.
    void actionTyped(const QString &action);
    void quitTyped();
    void undoTyped();
    void redoTyped();
    void left();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void submit();
};

} // namespace tf
