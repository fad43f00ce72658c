#include "views/arena/run_progress.h"

#include "views/style/widgets.h"

#include <QProgressBar>
#include <QVBoxLayout>

namespace tf {

QWidget *createRunProgress(ArenaRun &run)
{
    auto *bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setAccessibleName(ArenaRun::tr("Games played"));
    QLabel *summary = plainLabel({}, "muted");
    summary->setObjectName("summary");
    summary->setWordWrap(true);
    auto *holder = new QWidget;
    auto *layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    layout->addWidget(bar);
    layout->addWidget(summary);
    QObject::connect(&run, &ArenaRun::changed, holder, [=, &run] {
        const bool isDecided = run.result().test && run.result().test->verdict();
        bar->setMaximum(isDecided ? run.result().games : run.plan().gameCount());
        bar->setValue(run.result().games);
        summary->setText(run.summary());
        setStyleProperty(*summary, "role", run.result().status ? "muted" : "problem");
    });
    return holder;
}

} // namespace tf
