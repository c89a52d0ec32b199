from trainer.app.chart_layout import UPCARD_NAMES as UPCARD_NAMES
from trainer.app.documents import as_document

for_page = as_document
