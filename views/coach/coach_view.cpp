#include "views/coach/coach_view.h"

#include "views/coach/drill_bar.h"
#include "views/coach/lesson_bar.h"
#include "views/coach/survey_bar.h"
#include "views/puzzles/puzzle_bar.h"

#include <QBoxLayout>

namespace tf {

CoachView::CoachView(QWidget *board, const WindowControllers &controllers)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new LessonBar(controllers.client));
    layout->addWidget(new PuzzleBar(controllers.puzzles, controllers.client));
    layout->addWidget(createDrillBar(controllers.drill));
    layout->addWidget(board, 1);
    layout->addWidget(new SurveyBar(controllers.advisor, controllers.client));
}

} // namespace tf
