#include "controllers/table/bot_pool.h"

#include "controllers/table/host.h"

#include <algorithm>

namespace tf {

BotPool::BotPool(int threads) : m_loans(std::size_t(threads)) {}

bool BotPool::lend(Host &host)
{
    auto loan = std::ranges::find(m_loans, &host, &Loan::host);
    if (loan == m_loans.end())
        loan = std::ranges::find(m_loans, nullptr, &Loan::host);
    if (loan == m_loans.end()) {
        if (!isWaiting(host))
            m_waiting << &host;
        return false;
    }
    loan->host = &host;
    host.setThread(*loan->thread);
    return true;
}

void BotPool::takeBack(const Host *host)
{
    m_waiting.removeOne(host);
    const auto loan = std::ranges::find(m_loans, host, &Loan::host);
    if (loan == m_loans.end())
        return;
    Host *next = m_waiting.isEmpty() ? nullptr : m_waiting.takeFirst();
    loan->host = next;
    if (next)
        QMetaObject::invokeMethod(next, &Host::proceed, Qt::QueuedConnection);
}

} // namespace tf
