sizes-name = 各种大小的解数
sizes-title = 解数
sizes-item = { $size }×{ $size }：{ solutions }
sizes-more = 更多大小
