//! Where files are kept.

mod write;

pub(crate) use write::{
    UNFINISHED, link_target, remove_unfinished_files, sync_folder_of, write_by_way_of, write_file,
    write_file_and_folders, write_new_file,
};
