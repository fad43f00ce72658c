#pragma once

#include "model/match/match.h"
#include "views/shell/overlay.h"

class QLabel;
class QPushButton;

namespace tf {

/// "You win!", "White wins" or "Draw".
QString resultTitle(const Outcome &outcome, const Setup &setup);

/// Announces the result over the final board.
class ResultBanner : public Overlay
{
    Q_OBJECT

public:
    explicit ResultBanner(QWidget *parent);

    void present(const Match &match, bool isTutorial);

signals:
    /// The receiver gives it a new seed.
    void gameRequested(const tf::Setup &setup);
    void reviewRequested();

private:
    QLabel *m_title;
    QLabel *m_reason;
    QLabel *m_record;
    QLabel *m_seed;
    QPushButton *m_onward;
    QPushButton *m_rematch;
    Setup m_setup;
    Setup m_onwardSetup;
};

} // namespace tf
