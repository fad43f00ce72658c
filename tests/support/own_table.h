#pragma once

#include "controllers/screen/direct_client.h"

namespace tf::test {

/// Stands still until it is advanced.
class ManualTime final : public TimeSource
{
public:
    Moment now() const override { return m_now; }

    void advance(std::chrono::milliseconds span)
    {
        m_now += span;
        emit jumped();
    }

private:
    Moment m_now;
};

/// A table with a screen, as a window has.
struct OwnTable : Table
{
    using Table::Table;
    Screen screen{*this};
};

} // namespace tf::test
