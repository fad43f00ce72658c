#include "views/coach/coach_view.h"

#include "views/coach/lesson_bar.h"
#include "views/coach/review_panel.h"
#include "views/coach/survey_bar.h"
#include "views/shell/commands.h"

#include <QAction>
#include <QVBoxLayout>

namespace tf {

CoachView::CoachView(QWidget *board, GameController &controller, Commands &commands)
    : m_advisor(controller), m_review(controller),
      m_reviewPanel(new ReviewPanel(m_review, controller, m_advisor))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new LessonBar(controller));
    layout->addWidget(board, 1);
    layout->addWidget(new SurveyBar(m_advisor, controller));
    layout->addWidget(m_reviewPanel);

    connect(m_reviewPanel, &ReviewPanel::closing, board, qOverload<>(&QWidget::setFocus));
    connect(commands.hint, &QAction::triggered, &m_advisor, &Advisor::requestHint);
    connect(commands.overlay, &QAction::toggled, &m_advisor, &Advisor::setOverlay);
    connect(commands.review, &QAction::triggered, &m_review, &ReviewRun::start);
    connect(m_reviewPanel, &ReviewPanel::retryRequested, commands.playFromHere, &QAction::trigger);
    // Left on, it would make the next game an assisted one unasked.
    connect(&controller, &GameController::frameChanged, this, [&commands](const Frame &frame) {
        if (frame.cause == Frame::Cause::NewMatch)
            commands.overlay->setChecked(false);
    });
}

CoachView::~CoachView()
{
    delete m_reviewPanel; // It reads m_review, which would otherwise go first.
}

} // namespace tf
