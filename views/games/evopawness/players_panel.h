#pragma once

#include "model/items/evopawness/models.h"

#include <QWidget>

class QVBoxLayout;

namespace tf::evopawness {

/// Each player's name, mana bar and fallen pieces, on their side of the countdowns.
class PlayersPanel : public QWidget
{
public:
    explicit PlayersPanel(Models &models);

    void setNearSeat(int seat);

private:
    QVBoxLayout *m_layout;
};

} // namespace tf::evopawness
