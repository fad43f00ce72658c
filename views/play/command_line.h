#pragma once

#include <QLineEdit>

namespace tf {

/// Takes typed actions, and the words "q", "resign", "undo" and "redo".
class CommandLine : public QLineEdit
{
    Q_OBJECT

public:
    CommandLine();

    /// Takes the focus and a key that was typed elsewhere in the window.
    void takeOver(QKeyEvent &event);
    /// Clears the line if it still holds the action that was typed. A refused one stays, to be
    /// mended.
    void clearTyped();

signals:
    void actionTyped(const QString &action);
    void resignTyped();
    void quitTyped();
    void undoTyped();
    void redoTyped();
    void left();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void submit();

    QString m_typed;
};

} // namespace tf
