#pragma once

#include <QDeadlineTimer>
#include <QObject>

class QKeyEvent;
class QMouseEvent;

namespace tf {

/// Keeps a click or a key that was meant for one screen from acting on the next: the second half
/// of a double click, a key that is held down, or a click already on its way as a banner appears.
class InputGuard : public QObject
{
    Q_OBJECT

public:
    /// Guards the window's central widget and docks. A menu or dialog that closes arms it too.
    explicit InputGuard(QWidget *window);

    /// Ignores clicks and confirming keys for as long as a double click may take.
    void arm();
    void setSpan(std::chrono::milliseconds span) { m_span = span; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool blocksPress(const QMouseEvent &press) const;
    bool blocksKey(const QKeyEvent &press);

    QWidget *m_window;
    std::chrono::milliseconds m_span;
    QDeadlineTimer m_clicksAllowed;
    QDeadlineTimer m_keysAllowed;
    bool m_blocksRepeats = false;
    bool m_hasBlockedPress = false;
};

} // namespace tf
