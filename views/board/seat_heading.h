#pragma once

#include "model/core/character.h"
#include "model/core/seat.h"

#include <QWidget>

namespace tf {

/// A seat's mark, name and player, and whether it has the move.
class SeatHeading : public QWidget
{
    Q_OBJECT

public:
    explicit SeatHeading(Cast cast);

    /// The role, such as the side played, is left out when the name already says it.
    void setSeat(const Seat &seat, bool isToMove, const QString &role = {});

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Cast m_cast;
    Seat m_seat;
    QString m_detail;
    bool m_isToMove = false;
};

} // namespace tf
