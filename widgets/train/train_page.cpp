#include "widgets/train/train_page.h"

#include "widgets/train/request_panel.h"
#include "widgets/train/run_details.h"
#include "widgets/train/run_list_panel.h"

namespace oddscope {

TrainPage::TrainPage(Document& document) : Page(tr("Train"))
{
    header()->addWidget(
        makeParagraph(tr("Runs train in the background and are saved as they finish, so you can go on working."),
                      Look::Muted),
        1);
    addNextButton(tr("Explore"), PageId::Explore);

    auto* request = new RequestPanel(document);
    auto* runs = new RunListPanel(document);
    auto* details = new RunDetails(document);
    auto* right = new QVBoxLayout;
    right->addWidget(runs, 1);
    right->addWidget(details, 1);
    auto* columns = new QHBoxLayout;
    columns->addWidget(request);
    columns->addLayout(right, 1);
    body()->addLayout(columns);

    connect(runs, &RunListPanel::currentUpdated, details, [runs, details] { details->display(runs->current()); });
    details->display(runs->current());
}

} // namespace oddscope
