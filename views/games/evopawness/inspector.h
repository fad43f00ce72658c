#pragma once

#include "model/items/evopawness/models.h"

#include <QWidget>

namespace tf::evopawness {

/// The pawn inspector: one piece's figures, and what it can and cannot do.
class Inspector : public QWidget
{
    Q_OBJECT

public:
    explicit Inspector(Models &models);

signals:
    void chosen(tf::evopawness::Action action);
};

} // namespace tf::evopawness
