#pragma once

#include "controllers/arena/arena_run.h"

#include <QWidget>

namespace tf {

/// A sequential test's evidence on its way to one bound or the other. It is hidden without a test.
class SprtChart : public QWidget
{
public:
    explicit SprtChart(const ArenaRun &run);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const ArenaRun &m_run;
};

} // namespace tf
