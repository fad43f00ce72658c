#pragma once

#include "views/games/evopawness/choice_list.h"

#include <QFrame>

namespace tf::evopawness {

/// Offers to activate or evolve the selected piece, right beside it on the board.
class GrowPopover : public QFrame
{
    Q_OBJECT

public:
    GrowPopover(Models &models, QWidget *board);

    /// Opens beside a rectangle of the board, if the selected piece has any way to grow.
    void openBeside(const QRect &square, bool takesFocus);
    void dismiss();

signals:
    void chosen(tf::evopawness::Action action);

private:
    ChoiceList *m_list;
};

} // namespace tf::evopawness
