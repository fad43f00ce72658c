#include "views/coach/review_tabs.h"

#include "views/coach/review_panel.h"

namespace tf {

ReviewTabs::ReviewTabs(QWidget *history, const WindowControllers &controllers)
    : m_review(new ReviewPanel(controllers))
{
    m_review->setParent(this);
    m_review->hide();
    setTabBarAutoHide(true);
    setDocumentMode(true);
    // Or Tab would be caught by the tab bar while that is hidden.
    setFocusProxy(nullptr);
    setFocusPolicy(Qt::NoFocus);
    addTab(history, tr("Actions"));
    connect(m_review, &ReviewPanel::linesRequested, this, &ReviewTabs::linesRequested);
    connect(&controllers.review, &ReviewRun::changed, this,
            [this, &run = controllers.review] { showReview(run.isOpen()); });
}

QSize ReviewTabs::minimumSizeHint() const
{
    // The style would add room for a frame that is not drawn.
    return count() > 1 ? QTabWidget::minimumSizeHint() : widget(0)->minimumSizeHint();
}

void ReviewTabs::showReview(bool isOpen)
{
    if (isOpen == (count() > 1))
        return;
    if (isOpen) {
        setCurrentIndex(addTab(m_review, tr("Review")));
        emit reviewShown();
    } else {
        removeTab(1);
        emit reviewHidden();
    }
}

} // namespace tf
