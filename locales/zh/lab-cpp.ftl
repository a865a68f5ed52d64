lab-undefined = 这是未定义行为：在一台电脑上看似正常，换一台就可能出错。
lab-undefined-index = 规模为 { $size } 时，你的程序{ lab-at-line }使用了 { $item }，但这个下标只能取 0 到 { $last }。{ lab-undefined }
lab-undefined-empty = 规模为 { $size } 时，你的程序{ lab-at-line }使用了 { $item }，但其中还没有任何元素。{ lab-undefined }
lab-undefined-outside = 规模为 { $size } 时，你的程序{ lab-at-line }使用了 { $item }，超出了数组的范围。{ lab-undefined }
lab-undefined-no-return = 规模为 { $size } 时，{ $name } { lab-at-line }结束，却没有返回值。{ lab-undefined }
lab-undefined-division = 规模为 { $size } 时，你的程序{ lab-at-line }除以了零。{ lab-undefined }
lab-undefined-pointer = 规模为 { $size } 时，你的程序{ lab-at-line }访问了无效的指针。{ lab-undefined }
lab-undefined-library = 规模为 { $size } 时，你的程序{ lab-at-line }违反了标准库的规则：{ $error }。{ lab-undefined }
