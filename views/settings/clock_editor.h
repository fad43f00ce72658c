#pragma once

#include "model/match/time_control.h"

#include <QComboBox>

#include <optional>

namespace tf {

/// Offers the usual clocks, and takes any other as typed.
class ClockEditor : public QComboBox
{
    Q_OBJECT

public:
    explicit ClockEditor(const std::optional<TimeControl> &initial);

    Expected<std::optional<TimeControl>> clock() const;
};

} // namespace tf
