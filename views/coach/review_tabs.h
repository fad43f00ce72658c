#pragma once

#include "views/play/window_controllers.h"

#include <QTabWidget>

namespace tf {

class ReviewPanel;

/// The history alone or, while a review is open, both as tabs.
class ReviewTabs : public QTabWidget
{
    Q_OBJECT

public:
    ReviewTabs(QWidget *history, const WindowControllers &controllers);

    QSize minimumSizeHint() const override;

signals:
    void reviewShown();
    void reviewHidden();
    /// Each begins at the position on the screen.
    void linesRequested(const QList<QStringList> &lines);

private:
    void showReview(bool isOpen);

    ReviewPanel *m_review;
};

} // namespace tf
