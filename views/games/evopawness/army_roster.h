#pragma once

#include "model/items/evopawness/models.h"

#include <QWidget>

namespace tf::evopawness {

/// One seat's pieces with their health, the fallen ones last. It takes whatever room it is given.
class ArmyRoster : public QWidget
{
public:
    ArmyRoster(const Models &models, int seat);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<PieceRow> army() const;
    void refresh();

    const Models &m_models;
    int m_seat;
};

} // namespace tf::evopawness
