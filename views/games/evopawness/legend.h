#pragma once

#include <QWidget>

namespace tf::evopawness {

/// Explains the board's symbols, as many as there is room for.
class Legend : public QWidget
{
public:
    Legend();

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace tf::evopawness
