#pragma once

#include <QFrame>
#include <QTimer>

#include <functional>

class QLabel;

namespace tf {

/// A message that goes away by itself, in place of a message box that would interrupt play.
class Notice : public QFrame
{
    Q_OBJECT

public:
    explicit Notice(QWidget *window);

    /// The part of the window that it may cover. A long text makes it grow upwards.
    void setArea(std::function<QRect()> area) { m_area = std::move(area); }
    /// Moves to where that area is now.
    void place();

    void tell(const QString &text) { present(text, false); }
    void warn(const QString &text) { present(text, true); }
    /// Hides a warning, once the user has done something that worked.
    void forgive();

protected:
    void mousePressEvent(QMouseEvent *) override { hide(); }

private:
    void present(const QString &text, bool isProblem);

    QLabel *m_text;
    QTimer m_timer;
    std::function<QRect()> m_area;
};

} // namespace tf
