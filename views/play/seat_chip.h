#pragma once

#include "model/core/seat.h"

#include <QWidget>

namespace tf {

struct Character;

/// One player in the seat bar.
class SeatChip : public QWidget
{
    Q_OBJECT

public:
    struct Content
    {
        QString name;
        SeatColor color = SeatColor::Blue;
        const Character *character = nullptr;
        QString note;
        QString time;
        bool isDue = false;
        bool isLow = false;

        bool operator==(const Content &) const = default;
    };

    SeatChip();

    const Content &content() const { return m_content; }
    void present(const Content &content);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Content m_content;
};

} // namespace tf
