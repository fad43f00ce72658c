#pragma once

#include "controllers/coach/review_run.h"

namespace tf {

class Advisor;
class Screen;

/// Goes through a review's faults in turn, and asks for a better action at each. What is tried is
/// judged off the GUI thread, and never played.
class MistakeDrill : public QObject
{
    Q_OBJECT

public:
    enum class State { Off, Asking, Judging, Wrong, Right, Shown, Done };

    MistakeDrill(Screen &screen, const ReviewRun &review, Advisor &advisor);

    void start();
    void next() { ask(m_current + 1); }
    void reveal();
    void stop();

    State state() const { return m_state; }
    /// What to do now, or how the last try went.
    QString text() const;

signals:
    void changed();

private:
    void ask(int fault);
    void judge(const QString &action);
    void setState(State state);

    Screen &m_screen;
    const ReviewRun &m_review;
    Advisor &m_advisor;
    QList<ReviewedAction> m_faults;
    int m_current = 0;
    int m_found = 0;
    bool m_hidOverlay = false;
    State m_state = State::Off;
    ReviewedAction m_try;
    AiThread m_thread;
};

} // namespace tf
