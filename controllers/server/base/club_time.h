#pragma once

#include "controllers/table/time_source.h"

namespace tf::club {

/// How long a club has been able to take actions, over all its runs. Deadlines are kept by this, so
/// time during which it was down is charged to no one, and none needs changing when it starts.
class ClubTime final : public TimeSource
{
public:
    ClubTime(TimeSource &outside, Moment start);

    Moment now() const override;
    void setRunning(bool isRunning);

private:
    TimeSource &m_outside;
    Moment m_reading;
    std::optional<Moment> m_runningSince; ///< By the time outside, when that was read.
};

} // namespace tf::club
