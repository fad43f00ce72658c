#pragma once

#include "model/core/outcome.h"
#include "model/core/setup.h"
#include "views/shell/overlay.h"

class QLabel;

namespace tf {

/// "You win!", "White wins" or "Draw".
QString resultTitle(const Outcome &outcome, const Setup &setup);

/// Announces the result over the final board.
class ResultBanner : public Overlay
{
    Q_OBJECT

public:
    explicit ResultBanner(QWidget *parent);

    void announce(const Outcome &outcome, const Setup &setup);

signals:
    void rematchRequested();
    void setupRequested();

private:
    QLabel *m_title;
    QLabel *m_reason;
    QLabel *m_seed;
};

} // namespace tf
