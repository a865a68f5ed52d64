#include<iostream>
using namespace std;
int board[100][100];
int index, y1;

bool canPlace(int board[][100],int n,int x,int y){
    for(int k=0;k<x;k++){
        if(board[k][y] == 1) return false;
    }
    int i=x,j=y;
    while(i >= 0 && j >= 0){
        if(board[i--][j--] == 1) return false;
    }
    i=x;j=y;
    while(i >= 0 and j < n){
        if(board[i--][j++] == 1) return false;
    }
    return true;
}

void nQueen(int board[][100],int n,int i){
    if(i == n){
        for(index=0;index<n;index++){
            for(y1=0;y1<n;y1++) cout<<(board[index][y1]?"Q ":"_ ");
            cout<<endl;
        }
        cout<<endl;
        return;
    }
    for(int j=0;j < n;j++){
        if(canPlace(board,n,i,j)){
            board[i][j] = 1;
            nQueen(board,n,i + 1);
            board[i][j] = 0;
        }
    }
}

int main(){
    int n;cin>>n;
    nQueen(board,n,0);
}
