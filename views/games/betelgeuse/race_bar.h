#pragma once

#include "model/items/betelgeuse/models.h"

#include <QWidget>

namespace tf::betelgeuse {

/// Over the map, in a game with the giant: how near each seat is to the points that win.
class RaceBar : public QWidget
{
    Q_OBJECT

public:
    explicit RaceBar(const Models &models);

    /// Who holds the giant, and what comes of it.
    QString headline() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();
    void paintLane(QPainter &painter, const StandingRow &runner, const QRectF &lane) const;

    const Models &m_models;
};

} // namespace tf::betelgeuse
