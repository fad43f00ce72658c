#pragma once

#include "controllers/coach/review_run.h"

namespace tf {

/// Once a lone human's finished game has been reviewed, has the coach look for habits in it and in
/// their earlier games, off the GUI thread.
class HabitRun : public QObject
{
    Q_OBJECT

public:
    HabitRun(const Catalog &catalog, Screen &screen, const ReviewRun &review, Profile &profile);

    void setPace(Pace pace) { m_pace = pace; }

    /// Whether the open review has any, or soon will.
    bool applies() const;
    const std::optional<HabitReport> &report() const { return m_report; }

signals:
    void changed();

private:
    void followReview();
    void study(Past past);

    const Catalog &m_catalog;
    Screen &m_screen;
    const ReviewRun &m_review;
    Profile &m_profile;
    Pace m_pace;
    std::optional<HabitReport> m_report;
    std::unique_ptr<QObject> m_request; ///< Lives for as long as its answer is wanted.
    AiThread m_thread;
};

} // namespace tf
