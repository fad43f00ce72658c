#include "views/coach/coach_view.h"

#include "views/coach/lesson_bar.h"
#include "views/coach/review_panel.h"
#include "views/coach/survey_bar.h"
#include "views/puzzles/puzzle_bar.h"

#include <QAction>
#include <QVBoxLayout>

namespace tf {

CoachView::CoachView(QWidget *board, const WindowControllers &controllers, QAction &playFromHere)
{
    auto *review = new ReviewPanel(controllers.review, controllers.client, controllers.timeline,
                                   controllers.advisor);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new LessonBar(controllers.client));
    layout->addWidget(new PuzzleBar(controllers.puzzles, controllers.client));
    layout->addWidget(board, 1);
    layout->addWidget(new SurveyBar(controllers.advisor, controllers.client));
    layout->addWidget(review);

    connect(review, &ReviewPanel::closing, board, qOverload<>(&QWidget::setFocus));
    connect(review, &ReviewPanel::retryRequested, &playFromHere, &QAction::trigger);
}

} // namespace tf
