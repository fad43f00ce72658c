#pragma once

#include "views/shell/overlay.h"

#include <QTimer>

class QLabel;

namespace tf {

/// A message that goes away by itself, in place of a message box that would interrupt play.
class Notice : public Overlay
{
    Q_OBJECT

public:
    explicit Notice(QWidget *parent);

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
};

} // namespace tf
