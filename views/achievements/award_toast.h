#pragma once

#include "controllers/achievements/achievements.h"
#include "views/board/tween.h"

#include <QTimer>
#include <QWidget>

namespace tf {

/// Slides each new achievement into the corner of a window for a few seconds, with its lesson. It
/// takes neither clicks nor the focus, so play goes on under it.
class AwardToast : public QWidget
{
    Q_OBJECT

public:
    AwardToast(const Achievements &achievements, QWidget &window);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void showNext();
    void place();

    QList<const Achievement *> m_waiting;
    const Achievement *m_shown = nullptr;
    Tween m_entrance;
    QTimer m_timer;
};

} // namespace tf
