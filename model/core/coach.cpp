#include "model/core/coach.h"

#include "model/base/text.h"

namespace tf {

QString gradeId(Grade grade)
{
    constexpr std::array ids{"best", "good", "inaccuracy", "mistake", "blunder"};
    return ids.at(std::size_t(grade));
}

QString gradeName(Grade grade)
{
    const std::array names{Tr::tr("Best"), Tr::tr("Good"), Tr::tr("Inaccuracy"), Tr::tr("Mistake"),
                           Tr::tr("Blunder")};
    return names.at(std::size_t(grade));
}

QString gradeSign(Grade grade)
{
    constexpr std::array signs{"", "", "?!", "?", "??"};
    return signs.at(std::size_t(grade));
}

Grade gradeOf(double loss)
{
    if (loss >= blunderLoss)
        return Grade::Blunder;
    if (loss >= blunderLoss / 2)
        return Grade::Mistake;
    return loss >= blunderLoss / 4 ? Grade::Inaccuracy : Grade::Good;
}

} // namespace tf
