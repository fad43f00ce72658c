#pragma once

#include "controllers/coach/advisor.h"
#include "controllers/coach/review_run.h"

#include <QWidget>

namespace tf {

class Commands;
class ReviewPanel;

/// Puts the coach around the board: a tutorial's instructions above, the overlay's line and a
/// review below.
class CoachView : public QWidget
{
    Q_OBJECT

public:
    CoachView(QWidget *board, GameController &controller, Commands &commands);
    ~CoachView() override;

    const Advisor &advisor() const { return m_advisor; }

private:
    Advisor m_advisor;
    ReviewRun m_review;
    ReviewPanel *m_reviewPanel;
};

} // namespace tf
