#include "model/base/seed.h"

#include "model/base/text.h"

#include <QRandomGenerator>

namespace tf {

Seed freshSeed()
{
    return QRandomGenerator::system()->generate64();
}

Expected<Seed> parseSeed(const QString &text)
{
    bool isNumber = false;
    const Seed seed = text.toULongLong(&isNumber);
    if (!isNumber) {
        return Error{Tr::tr("the seed must be a whole number from 0 to %1, not %2")
                         .arg(QString::number(~Seed{}), quoted(text))};
    }
    return seed;
}

} // namespace tf
