#pragma once

#include "views/games/evopawness/choice_list.h"

#include <QFrame>

namespace tf::evopawness {

/// Offers to activate or evolve the selected piece, right beside it on the board.
class GrowPopover : public QFrame
{
    Q_OBJECT

public:
    GrowPopover(Input &input, QWidget *board);

    /// Opens beside a rectangle of the board, if the selected piece has any way to grow.
    void openBeside(const QRect &square, bool takesFocus);
    void dismiss();

private:
    ChoiceList *m_list;
};

} // namespace tf::evopawness
