#pragma once

#include <any>
#include <mutex>

namespace tf {

/// Keeps one value of any type from one job to the next, whichever threads they run on.
class Memo
{
public:
    std::any read() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_value;
    }
    void write(std::any value)
    {
        const std::scoped_lock lock(m_mutex);
        m_value = std::move(value);
    }

private:
    mutable std::mutex m_mutex;
    std::any m_value;
};

} // namespace tf
