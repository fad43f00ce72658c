#pragma once

#include "controllers/input/evopawness/input.h"

#include <QWidget>

namespace tf::evopawness {

/// The pawn inspector: one piece's figures, and what it can and cannot do.
class Inspector : public QWidget
{
    Q_OBJECT

public:
    explicit Inspector(Input &input);
};

} // namespace tf::evopawness
